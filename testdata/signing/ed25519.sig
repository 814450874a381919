{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "ed25519",
      "key": "1f366dd75809aaf37298d8cd68578ae2858a4a6575374fb5a8893906fc49b9b6",
      "hash": "blake3",
      "signature": "3cdbf2e065b2b925c2c214357962623b091f67ee2ce213b97d868631a143839a8de38ee7b130a9d0ac8fc676462495af033d20bfb1d6564642b2cbf0ac23f00f"
    }
  ]
}
