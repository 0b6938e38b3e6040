"""A workout's page. It shows the rows to do, and calls training/log/workouts to write."""
