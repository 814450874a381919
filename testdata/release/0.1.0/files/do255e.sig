{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "do255e",
      "key": "43e7b86a05a7af7930e70638b2195d0d0e74ef83d258fea7631db51cb5660650",
      "hash": "sha256",
      "signature": "150b12b696487bb8d9fc8162cc757c960d6b6dcff650ee8964779a48d533c34e2219a9797ef650649cf5517bef7d644d28471a7ec03cdb6b050db0bfcbd4e220"
    }
  ]
}
