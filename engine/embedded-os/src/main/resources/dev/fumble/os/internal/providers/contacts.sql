-- The address book. Apps bind numbers as text, which equals a computed column only if that is cast to a type.
CREATE TABLE raw (_id INTEGER PRIMARY KEY AUTOINCREMENT, account_name TEXT, account_type TEXT, data_set TEXT,
  sourceid TEXT, version INTEGER DEFAULT 1, dirty INTEGER DEFAULT 0, deleted INTEGER DEFAULT 0,
  starred INTEGER DEFAULT 0, pinned INTEGER DEFAULT 0, aggregation_mode INTEGER DEFAULT 0, custom_ringtone TEXT,
  send_to_voicemail INTEGER DEFAULT 0, times_contacted INTEGER DEFAULT 0, last_time_contacted INTEGER DEFAULT 0,
  sync1 TEXT, sync2 TEXT, sync3 TEXT, sync4 TEXT, account_type_and_data_set TEXT, backup_id TEXT,
  metadata_dirty INTEGER DEFAULT 0, raw_contact_is_read_only INTEGER DEFAULT 0,
  raw_contact_is_user_profile INTEGER DEFAULT 0, phonetic_name_style INTEGER DEFAULT 0);
CREATE TABLE data (_id INTEGER PRIMARY KEY AUTOINCREMENT, raw_contact_id INTEGER REFERENCES raw, mimetype TEXT,
  is_primary INTEGER DEFAULT 0, is_super_primary INTEGER DEFAULT 0, data_version INTEGER DEFAULT 0, res_package TEXT,
  data1 TEXT, data2 TEXT, data3 TEXT, data4 TEXT, data5 TEXT, data6 TEXT, data7 TEXT, data8 TEXT, data9 TEXT,
  data10 TEXT, data11 TEXT, data12 TEXT, data13 TEXT, data14 TEXT, data15 BLOB, data_sync1 TEXT, data_sync2 TEXT,
  data_sync3 TEXT, data_sync4 TEXT, is_read_only INTEGER DEFAULT 0, carrier_presence INTEGER DEFAULT 0, hash_id TEXT,
  times_used INTEGER DEFAULT 0, last_time_used INTEGER DEFAULT 0, preferred_phone_account_component_name TEXT,
  preferred_phone_account_id TEXT, mode INTEGER, chat_capability INTEGER, status TEXT, status_ts INTEGER,
  status_res_package TEXT, status_label INTEGER, status_icon INTEGER);
CREATE TABLE groups (_id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, notes TEXT, account_name TEXT,
  account_type TEXT, data_set TEXT, sourceid TEXT, system_id TEXT, group_visible INTEGER DEFAULT 1,
  deleted INTEGER DEFAULT 0, dirty INTEGER DEFAULT 0, version INTEGER DEFAULT 1, should_sync INTEGER DEFAULT 1,
  auto_add INTEGER DEFAULT 0, favorites INTEGER DEFAULT 0, group_is_read_only INTEGER DEFAULT 0,
  summ_count INTEGER DEFAULT 0, summ_phones INTEGER DEFAULT 0, account_type_and_data_set TEXT, res_package TEXT,
  title_res INTEGER, sync1 TEXT, sync2 TEXT, sync3 TEXT, sync4 TEXT);
CREATE VIEW named AS SELECT *, (SELECT coalesce(data1, trim(ifnull(data2, '') || ' ' || ifnull(data3, ''))) FROM data
  WHERE raw_contact_id = raw._id AND mimetype = 'vnd.android.cursor.item/name') AS display_name FROM raw;
CREATE VIEW contacts AS SELECT *, _id AS contact_id, _id AS name_raw_contact_id, CAST(_id AS TEXT) AS lookup,
  display_name AS display_name_alt, display_name AS sort_key, display_name AS sort_key_alt, display_name AS name,
  upper(substr(display_name, 1, 1)) AS phonebook_label, 40 AS display_name_source, NULL AS phonetic_name,
  NULL AS photo_id, NULL AS photo_file_id, NULL AS photo_uri, NULL AS photo_thumb_uri,
  CAST(1 AS INTEGER) AS in_visible_group, CAST(1 AS INTEGER) AS in_default_directory,
  CAST(0 AS INTEGER) AS is_user_profile, NULL AS contact_presence, NULL AS contact_status,
  NULL AS contact_chat_capability, NULL AS contact_status_ts, NULL AS contact_status_res_package,
  NULL AS contact_status_label, NULL AS contact_status_icon,
  0 AS contact_last_updated_timestamp, CAST(EXISTS (SELECT 1 FROM data WHERE raw_contact_id = named._id
  AND mimetype = 'vnd.android.cursor.item/phone_v2') AS INTEGER) AS has_phone_number FROM named;
-- Where two columns have one name, the first keeps it.
CREATE VIEW details AS SELECT data.*, data._id AS data_id, contacts.* FROM data JOIN contacts ON raw_contact_id = contacts._id;
CREATE VIEW numbers AS SELECT contacts.*, data._id AS data_id, data1 AS number, data2 AS type, data3 AS label,
  data4 AS normalized_number FROM data JOIN contacts ON raw_contact_id = contacts._id
  WHERE mimetype = 'vnd.android.cursor.item/phone_v2';
INSERT INTO raw (starred) VALUES (1), (0), (0);
-- The numbers are from the range that is kept for fiction. The contact picker answers with rows 4, 6 and 8.
INSERT INTO data (raw_contact_id, mimetype, data1, data2, data3, data4)
  SELECT column1, 'vnd.android.cursor.item/' || column2, column3, column4, column5, column6 FROM (VALUES
  (1, 'name', 'Contact One', 'Contact', 'One', NULL),
  (2, 'name', 'Contact Two', 'Contact', 'Two', NULL),
  (3, 'name', 'Contact Three', 'Contact', 'Three', NULL),
  (1, 'phone_v2', '+1 202-555-0101', 2, NULL, '+12025550101'),
  (2, 'phone_v2', '+1 202-555-0102', 1, NULL, '+12025550102'),
  (1, 'email_v2', 'one@example.com', 1, NULL, NULL),
  (3, 'email_v2', 'three@example.com', 2, NULL, NULL),
  (1, 'postal-address_v2', '1 Example Street', 1, NULL, '1 Example Street'),
  (1, 'contact_event', '1990-06-15', 3, NULL, NULL),
  (2, 'contact_event', '1988-02-29', 3, NULL, NULL));
