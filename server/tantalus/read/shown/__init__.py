"""What a visitor sees: the text, its prices, and what it says about stock."""
