"""The shots of a game, typed as a log or as a tracking grid."""
