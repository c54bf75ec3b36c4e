"""The base of every document that is stored or sent."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        # A cold function should pay only for the models that its request touches.
        defer_build=True,
        json_schema_serialization_defaults_required=True,
        serialize_by_alias=True,
    )

    def to_bytes(self) -> bytes:
        return self.model_dump_json().encode()
