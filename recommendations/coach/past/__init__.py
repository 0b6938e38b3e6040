"""What the lifter did: their sessions of one exercise, and what those say."""
