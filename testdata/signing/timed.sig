{
  "format": "tove-signature-2",
  "signatures": [
    {
      "curve": "jq255e",
      "key": "2a6e6572f5bcc7a23c50e76a8febeb8bfbc223792ad2f0e822aa75e03016843b",
      "hash": "blake3",
      "context": "release",
      "time": 1000,
      "expires": 4102444800,
      "signature": "e7176b5d29ef49426c0b1e459c0da9ed7ad560c03901f86be17c671ebf1aa4305178a1effcca7f516b0737d7397d1c18"
    }
  ]
}
