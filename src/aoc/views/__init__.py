"""Results -> text and SVG. Views draw what the solvers found, and never solve again."""
