"""What the replay viewer can be doing: watching, playing on, preparing or recording."""
