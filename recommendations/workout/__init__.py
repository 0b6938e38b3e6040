"""From an outline to its rows: targets, reasons and warnings. Start reading at coached.py."""
