{
  "format": "tove-signature-1",
  "signatures": [
    {
      "curve": "bw6-633",
      "key": "a0b80d9b2f579d4b419b40ddce660dcaed14f111707c34b300555132edb5c0a6c399c39012d31501ec43995900576589eda6d673dc4a6724633d9ce4bcea390075e45699f17e4abe45fae6c4f953fa4a",
      "hash": "blake3",
      "signature": "803979c08d2a8ab4f3a4e2e826528575d91fd7e58c3a7330f77a3745f8cb72ed75499736b2be2fce59bff0d3e5277d809dd9bee2fdd238939919e98592bbb6b57b8fc20eb480f7365453efa53a882d11"
    }
  ]
}
