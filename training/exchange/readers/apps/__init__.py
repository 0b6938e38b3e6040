"""One small reader for each app."""
