{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bls12-381",
      "key": "8369414d3bbc36e4a1f8c6c5f51368501612eb0bf2469ce5be627674267d1c6e85bd7d69b806a47102e3609e4266439d",
      "hash": "blake3",
      "signature": "92ea2483d27db22929fc93cac5df6486e464536f1930b4fec3b27f2271a6347861a491501c48bc171d8ef8d34433519e16b4e4136c0d367b2bcdac8cc697b3afca27a0ffa1c06eaabe41c1a27692052c1122ab1e8be4a3ffbe390c4e6a6c8c82"
    }
  ]
}
