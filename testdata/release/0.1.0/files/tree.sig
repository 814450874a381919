{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "jq255e",
      "key": "677d1462a9d21fd1935bb39e2a959560ed2d5c97ca799ba3f90567bf3d1d1646",
      "hash": "blake3",
      "signature": "f584da087ee07aa9ec3fe7a49526c2945d85029300d944760c48c66d10f7e9a7cacf47b0d5bd3c9de9cfdd1e52b1d116"
    }
  ],
  "manifest": {
    "hash": "blake3",
    "entries": [
      {
        "type": "directory",
        "path": "bin"
      },
      {
        "type": "file",
        "path": "bin/app",
        "executable": true,
        "digest": "50cc1102b1c612e6962547aacdcef9a400d4416ef8dd9388e885991853c400c9"
      },
      {
        "type": "directory",
        "path": "empty"
      },
      {
        "type": "link",
        "path": "link",
        "target": "é"
      },
      {
        "type": "file",
        "path": "é",
        "executable": false,
        "digest": "b9a1a3183dd350f0e896d0f4b59c87e7bda8b1ed3a1af76afc86c1cb8f7cbbde"
      }
    ]
  }
}
