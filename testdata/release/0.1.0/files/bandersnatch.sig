{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bandersnatch",
      "key": "ffdb1da9314e8c99d31f0574c87348af10a787cb1e971368e4899b8f1d2bc3ac",
      "hash": "blake3",
      "signature": "f694d0841a22b19e4b4e89c4ff2eab2d5e3f49ece6beef11cd7e5bfed70b8825f75f5e526baa1f4a772fe2d4abe85b13"
    }
  ]
}
