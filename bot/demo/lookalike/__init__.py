"""Discord's REST API and gateway, on loopback, as its documentation describes them.

The demo serves it, and the tests add rate limits and faults to it. Its modules speak in Discord's
own JSON.
"""
