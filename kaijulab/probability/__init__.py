"""The probability lessons. Each module has `ACTIVITIES`, and `exercises` for its worksheet."""
