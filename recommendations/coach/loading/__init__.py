"""What the gym can load, and how hard a load is."""
