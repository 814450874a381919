{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "jq255e",
      "key": "677d1462a9d21fd1935bb39e2a959560ed2d5c97ca799ba3f90567bf3d1d1646",
      "hash": "blake3",
      "context": "release",
      "comment": "the first",
      "name": "data",
      "signature": "32aac6eac484e979ac9091b8484def6b37ae5e2a9371ab87766a65f0e637e54322305d5da40d0a6105d1356d20b42b33"
    }
  ]
}
