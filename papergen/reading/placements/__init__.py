"""A placement, typed as a list or as a grid."""
