format: 1
task:
  en: |
    `raw.scans` logs each change of a parcel's status. A scan can arrive out of order, or twice. Of two scans in the
    same second, the greater `scan_id` is the later.

    Change the model so that `parcels` holds each parcel once, with its latest status, without reading the whole log
    each time.
  fr: |
    `raw.scans` consigne chaque changement de statut d’un colis. Un scan peut arriver dans le désordre, ou deux fois. De
    deux scans faits à la même seconde, le plus récent a le plus grand `scan_id`.

    Modifiez le modèle pour que `parcels` contienne chaque colis une seule fois, avec son dernier statut, sans relire
    tout le journal à chaque exécution.
edit: [models/parcels.sql]

expect:
  - table: parcels
    equals: >-
      select parcel_id, status
      from raw.scans
      qualify row_number() over (partition by parcel_id order by scanned_at desc, scan_id desc) = 1
    key: parcel_id
    row: {en: "Parcel {parcel_id}", fr: "Le colis {parcel_id}"}
    why:
      en: Each parcel must be there once, with the status of its latest scan, in whatever order the scans came.
      fr: Chaque colis doit figurer une seule fois, avec le statut de son dernier scan, quel que soit l’ordre d’arrivée.

par: 90

hints:
  - en: >-
      Order the scans of a parcel by `scanned_at`, then by `scan_id`. `row_number()` keeps one row even if a scan came
      twice.
    fr: >-
      Classez les scans d’un colis par `scanned_at`, puis par `scan_id`. `row_number()` ne garde qu’une ligne, même si
      un scan est arrivé deux fois.
  - en: An old scan that is alone in its batch wins that batch. What must it be compared with?
    fr: Un ancien scan, seul dans son lot, l’emporte dans ce lot. À quoi faut-il le comparer ?
  - en: Select every scan whose `parcel_id` is in the list of parcels with a recent `loaded_at`, and rank those.
    fr: >-
      Sélectionnez tous les scans dont le `parcel_id` figure parmi les colis ayant un `loaded_at` récent, et
      classez-les.
