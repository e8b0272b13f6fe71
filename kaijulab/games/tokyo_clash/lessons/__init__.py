"""The Tokyo Clash course. Each module that has `ACTIVITIES` is a lesson."""
