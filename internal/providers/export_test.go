package providers

const RetryAfter = retryAfter
