from training.athletes.models import Athlete
from training.common.http import HtmxRequest


class Request(HtmxRequest):
    """A request that the middleware has let through, so its user is an athlete."""

    user: Athlete
