"""Requests, checked against Discord's own OpenAPI description of its API."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator

from tests.support.oracles import oracle


@cache
def spec():
    read = json.loads(oracle("discord/openapi.json").read_text("utf-8"))
    schemas = read["components"]["schemas"]
    # Two things that the spec, a preview, leaves out and that discord.py sends for any bot: ids
    # written as numbers, and the type of a media channel, which Discord's documentation has.
    schemas["SnowflakeType"] |= {"type": ["string", "integer"], "minimum": 0}
    schemas["ChannelTypes"]["oneOf"].append({"const": 16})
    return read


def operation_of(request):
    """The spec's entry for it. A path with a fixed part, such as `@me`, comes first."""
    paths = spec()["paths"]
    for template in sorted(paths, key=lambda each: each.count("{")):
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), request.path):
            return paths[template].get(request.method.lower())
    return None


def fault_in(request):
    """What the spec has against a request of the stand-in's log, or None."""
    where, operation = f"{request.method} {request.path}", operation_of(request)
    if operation is None:
        return f"{where}: no such route"
    if request.method == "GET" or not (request.body or "requestBody" in operation):
        return None
    if "requestBody" not in operation:
        return f"{where}: it takes no body"
    content = operation["requestBody"]["content"]
    if request.content_type not in content:
        return f"{where}: it takes no {request.content_type}"
    schema = {**content[request.content_type]["schema"], "components": spec()["components"]}
    error = next(Draft202012Validator(schema).iter_errors(request.body), None)
    if error is None:
        return None
    cause = _cause(error)
    return f"{where}: {cause.json_path}: {cause.message[-300:]}"


def _cause(error):
    """Of a union's branches, the one that was meant is neither null nor of another `type`."""
    others = {
        each.relative_schema_path[0]
        for each in error.context
        if list(each.relative_path) == ["type"] or each.validator_value == "null"
    }
    meant = [each for each in error.context if each.relative_schema_path[0] not in others]
    return _cause(meant[0]) if meant else error
