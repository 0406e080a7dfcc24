format: 1
task:
  en: |
    `raw.line_changes` gains a row each time that a line of an order changes. A line is an `order_id`, an `item` and a
    `size`, which is null for a mug or a cap.

    Change the model so that `order_lines` holds each line once, with its latest quantity. Do not read the whole source
    each time.
  fr: |
    `raw.line_changes` reçoit une ligne chaque fois qu’un article commandé change. Un article commandé se reconnaît à
    `order_id`, `item` et `size`, qui est nulle pour une tasse ou une casquette.

    Modifiez le modèle pour que `order_lines` contienne chaque article commandé une seule fois, avec sa dernière
    quantité. Ne relisez pas toute la source à chaque fois.
edit: [models/order_lines.sql]

expect:
  - table: order_lines
    equals: >-
      select order_id, item, size, arg_max(quantity, loaded_at) as quantity
      from raw.line_changes group by order_id, item, size
    key: [order_id, item, size]
    row: {en: "The {item} of order {order_id}", fr: "L’article {item} de la commande {order_id}"}
    why:
      en: The table must hold each line once, with its latest quantity, whether or not it has a size.
      fr: La table doit contenir chaque article commandé une seule fois, avec sa dernière quantité, qu’il ait une taille ou non.

par: 55

hints:
  - en: There are two faults. In the second step, count the rows of the batch. In the third, look at the key of the mug.
    fr: Il y a deux défauts. À la deuxième étape, comptez les lignes du lot. À la troisième, regardez la clé de la tasse.
  - en: "`delete+insert` inserts the whole batch. The `qualify` must apply to every run, not only to the first."
    fr: "`delete+insert` insère tout le lot. Le `qualify` doit s’appliquer à chaque exécution, pas seulement à la première."
  - en: A null `size` matches nothing. Select `coalesce(size, '') as size_key` as well, and put that column in `unique_key`.
    fr: Une `size` nulle ne correspond à rien. Sélectionnez aussi `coalesce(size, '') as size_key`, et mettez cette colonne dans `unique_key`.
