"""Configures the OpenAPI description that Litestar writes from the routes and the wire types."""

from typing import get_type_hints

from litestar._openapi.schema_generation import SchemaCreator
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, OpenAPIType, Schema, SecurityScheme
from litestar.plugins import OpenAPISchemaPlugin
from litestar.typing import FieldDefinition

from cabinet.house.wire import API, INSTANCE_HEADER

OPENAPI = OpenAPIConfig(
    title="Fairground hall",
    version=API.rpartition("/v")[2],
    path=f"{API}/openapi.json",  # Litestar answers any unknown address under this one with a page of its own.
    use_handler_docstrings=True,
    render_plugins=[JsonRenderPlugin()],  # The default pages would fetch their scripts from other sites.
    components=Components(
        security_schemes={
            "token": SecurityScheme(type="http", scheme="bearer"),
            "instance": SecurityScheme(type="apiKey", name=INSTANCE_HEADER, security_scheme_in="header"),
        }
    ),
)


class NamedTupleSchemas(OpenAPISchemaPlugin):
    """Describes a named tuple as the array that msgspec writes, which Litestar would leave undescribed."""

    def is_plugin_supported_field(self, field_definition: FieldDefinition) -> bool:
        return field_definition.is_subclass_of(tuple) and hasattr(field_definition.annotation, "_fields")

    def to_openapi_schema(self, field_definition: FieldDefinition, schema_creator: SchemaCreator) -> Schema:
        fields = get_type_hints(field_definition.annotation)
        items = [schema_creator.for_field_definition(FieldDefinition.from_annotation(kind)) for kind in fields.values()]
        return Schema(type=OpenAPIType.ARRAY, prefix_items=items, description=f"[{', '.join(fields)}]")
