{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "jubjub",
      "key": "073376e8bbd2ac0bc5dd27a302ff38e3c8599796e3ef9717910602ceae5783c9",
      "hash": "blake3",
      "signature": "40c72d87912d347f2858fdb34c71f2dfde16e80c501bd61d2a93f37b97164f0fafea73d50c590cd5187a0890ebece60b"
    }
  ]
}
