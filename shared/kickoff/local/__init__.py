"""The stack on one machine: an emulator, and a front that stands in for CloudFront."""
