"""The whole account in one file. docs/archive.md describes the format."""
