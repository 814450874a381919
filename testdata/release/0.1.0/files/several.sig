{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "jq255e",
      "key": "677d1462a9d21fd1935bb39e2a959560ed2d5c97ca799ba3f90567bf3d1d1646",
      "hash": "blake3",
      "signature": "8c301b5e85fc6e41a4745e1159de0e058eac041d09b268a6c9043ae69e64619b507356318dd915505c7a551c05a06814"
    },
    {
      "curve": "bls12-381",
      "key": "83b5c94f701bdf1e4141561a00aef0b17569f594472d5f3f386b1409eb7de9d35b5aa33aff9cbea3028926d976d54161",
      "hash": "blake3",
      "signature": "94744c7fc170026e54f746e0045f09baf68d60fef31180a7ae40e34d423b2b4fd8714aee0aac5e9bcee70f837ab700b50e29c32ffdaf913023384fccfe81055dfa5d9620a39ee90ab446959170a0673ba17ea0b22229dcafce5d2b4ceca51762"
    }
  ]
}
