"""What the Lambda functions answer: events in, documents out."""
