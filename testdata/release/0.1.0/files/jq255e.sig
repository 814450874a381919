{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "jq255e",
      "key": "677d1462a9d21fd1935bb39e2a959560ed2d5c97ca799ba3f90567bf3d1d1646",
      "hash": "blake3",
      "signature": "8c301b5e85fc6e41a4745e1159de0e058eac041d09b268a6c9043ae69e64619b507356318dd915505c7a551c05a06814"
    }
  ]
}
