"""The sports venues that Wikidata has near a place."""

from collections import defaultdict
from dataclasses import dataclass, field
from urllib.parse import unquote

from kickoff.importers.photos.wikimedia import Wikimedia
from kickoff.rules.model import Model

RADIUS_KM = 1

# Q1076486 sports venue; P625 coordinates; P18 image; P1083 capacity; P576 demolished;
# P3999 closed; P115 home venue; P7223 Transfermarkt team id.
_QUERY = """
SELECT DISTINCT ?venue ?property ?value ?tenant WHERE {{
  hint:Query hint:optimizer "None" .
  SERVICE wikibase:around {{
    ?venue wdt:P625 ?place .
    bd:serviceParam wikibase:center "Point({longitude:f} {latitude:f})"^^geo:wktLiteral ;
                    wikibase:radius "{radius}" .
  }}
  ?venue wdt:P31/wdt:P279* wd:Q1076486 .
  ?venue ?property ?value .
  FILTER(?property IN (rdfs:label, skos:altLabel, wdt:P18, wdt:P1083, wdt:P576, wdt:P3999))
  OPTIONAL {{ ?club wdt:P115 ?venue ; wdt:P7223 ?tenant . }}
}}
"""


@dataclass
class Venue:
    names: set[str] = field(default_factory=set)
    """In every language."""
    files: set[str] = field(default_factory=set)
    capacities: set[float] = field(default_factory=set)
    tenants: set[str] = field(default_factory=set)
    """The Transfermarkt ids of the clubs whose home it is."""
    is_gone: bool = False


class _Term(Model):
    type: str
    value: str


class _Row(Model):
    venue: _Term
    property: _Term
    value: _Term
    tenant: _Term | None = None


class _Rows(Model):
    bindings: list[_Row]


class _Answer(Model):
    results: _Rows


def venues_near(wikimedia: Wikimedia, latitude: float, longitude: float) -> list[Venue]:
    query = _QUERY.format(latitude=latitude, longitude=longitude, radius=RADIUS_KM)
    venues: defaultdict[str, Venue] = defaultdict(Venue)
    for row in wikimedia.sparql(query, _Answer).results.bindings:
        venue, value = venues[row.venue.value], row.value.value
        if row.tenant:
            venue.tenants.add(row.tenant.value)
        match row.property.value.rpartition("/")[2]:
            case "rdf-schema#label" | "core#altLabel":
                venue.names.add(value)
            case "P18" if "/Special:FilePath/" in value:
                venue.files.add(unquote(value.rpartition("/")[2]))
            # "Unknown value" comes as an address, not as a literal.
            case "P1083" if row.value.type == "literal":
                venue.capacities.add(float(value))
            case "P576" | "P3999":
                venue.is_gone = True
    return list(venues.values())
