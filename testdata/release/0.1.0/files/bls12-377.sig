{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bls12-377",
      "key": "a03395ea94ee5654cc074903bd40807392306d2192a2e2343d72488499ebe0ffa699f9f21e53c9ea09eccd1cbe2c966a0186051347e13ce4311f2c77ca2588381b41b0e17dbe6e2bf5907bad304204a46c74894b45675e55bb1e57c116026593",
      "hash": "blake3",
      "signature": "a123704b5ac6914bac5aacdc4b3306bcdb3c945a29ee9615c9780ace474f7797f34a21dc4f1060e337d434783ff40115"
    }
  ]
}
