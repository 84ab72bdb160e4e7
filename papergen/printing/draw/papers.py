"""The sizes of paper, in millimetres. Checking an option against them loads nothing else."""

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420)}
