"""Making maps, proving that a force fits on them, and naming them with a code."""
