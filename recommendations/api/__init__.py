"""The API, and the options and JSON that it shares with the commands."""
