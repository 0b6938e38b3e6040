"""The OpenAPI document: ninja's routes from their schemas, and the others from their forms."""

from functools import cache
from typing import Any

from django import forms
from django.urls import resolve, reverse

from recommendations.api.ninja_api import api
from recommendations.options import RecommendOptions
from recommendations.plan.options import PlanOptions
from recommendations.targets import TargetOptions
from recovery.options import OneOf, RecoveryOptions

ADVICE: dict[str, type[forms.Form]] = {
    "recovery": RecoveryOptions,
    "recommendations": RecommendOptions,
    "plan": PlanOptions,
    "targets": TargetOptions,
    "programme": forms.Form,
}
ERROR = {"$ref": "#/components/schemas/Error"}
ERRORS = {400: "A parameter is invalid", 401: "The token is invalid", 404: "There is none"}


@cache
def openapi_document() -> dict[str, Any]:
    document = dict(api.get_openapi_schema(path_prefix="/api/"))
    for name, options in ADVICE.items():
        path = reverse(f"api-{name}")
        document["paths"][path] = {"get": _operation(name, resolve(path).func.__doc__, options)}
    document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    return document | {"security": [{"token": []}]}


def _operation(name: str, summary: str | None, options: type[forms.Form]) -> dict[str, Any]:
    responses = {status: _response(text, ERROR) for status, text in ERRORS.items()}
    return {
        "operationId": name,
        "summary": summary,
        "tags": ["advice"],
        "parameters": [_parameter(*each) for each in options.base_fields.items()],
        "responses": {200: _response("As the command's --json", {"type": "object"})} | responses,
    }


def _parameter(name: str, field: forms.Field) -> dict[str, Any]:
    schema: dict[str, Any] = {"type": "string"}
    if isinstance(field, OneOf):
        schema["enum"] = field.words
    elif isinstance(field, forms.IntegerField):
        schema = {"type": "integer", "minimum": field.min_value, "maximum": field.max_value}
    described = {"description": field.help_text, "required": field.required, "schema": schema}
    return {"name": name, "in": "query", **described}


def _response(description: str, schema: dict[str, str]) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}
