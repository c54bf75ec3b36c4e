"""The word grid."""
