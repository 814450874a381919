{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "jq255e",
      "key": "677d1462a9d21fd1935bb39e2a959560ed2d5c97ca799ba3f90567bf3d1d1646",
      "hash": "none",
      "signature": "2ab51c732108b6828dfd5af9d0641bd18307905f63cbe10ffbea9eebf2ffdb4afec41eba0fc63afd7de3c2748ac1b611"
    }
  ]
}
