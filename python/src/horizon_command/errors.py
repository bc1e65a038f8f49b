class HorizonError(Exception):
    """The game's process could not be used."""


class NotInstalledError(HorizonError):
    """Node, or the package that holds the game, was not found."""


class RequestError(HorizonError, ValueError):
    """The game refused a request, such as one for a mission that does not exist. It is still running."""
