"""Why an answer is wrong: a verdict, and the known mistakes that would give that answer."""
