"""Tells a locked phone, by Web Push, that its rest is over."""
