"""Prints a template as SAM hands it to CloudFormation: `python translate.py TEMPLATE`."""

import json
import sys
from pathlib import Path

from samtranslator.translator.transform import transform
from samtranslator.yaml_helper import yaml_parse

document = yaml_parse(Path(sys.argv[1]).read_text())
for resource in document["Resources"].values():
    if resource["Type"] == "AWS::Serverless::Function":
        resource["Properties"]["CodeUri"] = "s3://bucket/code"
print(json.dumps(transform(document, {}, None)))
