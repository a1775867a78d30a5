"""Solve, explain and check two Advent of Code puzzles: day04 of 2024 and day07 of 2018."""
