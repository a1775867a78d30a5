"""A click program that does nothing."""

import click


@click.command()
def idle():
    pass


idle()
