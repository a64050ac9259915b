-- The media store. Artists, albums and genres are derived from the songs, and each has the id of its first song.
CREATE TABLE files (_id INTEGER PRIMARY KEY AUTOINCREMENT, _data TEXT UNIQUE COLLATE NOCASE, _size INTEGER,
  _display_name TEXT, title TEXT, title_key TEXT, mime_type TEXT, media_type INTEGER, format INTEGER DEFAULT 0,
  parent INTEGER DEFAULT 0, date_added INTEGER, date_modified INTEGER, datetaken INTEGER, date_expires INTEGER,
  inferred_date INTEGER, description TEXT, picasa_id TEXT, orientation INTEGER DEFAULT 0, latitude DOUBLE,
  longitude DOUBLE, width INTEGER, height INTEGER, mini_thumb_magic INTEGER, mini_thumb_data TEXT, bucket_id TEXT,
  bucket_display_name TEXT, isprivate INTEGER, duration INTEGER DEFAULT 0, bookmark INTEGER,
  artist TEXT DEFAULT '<unknown>', album TEXT DEFAULT '<unknown>', album_artist TEXT, composer TEXT, author TEXT,
  writer TEXT, genre TEXT, genre_id INTEGER, compilation TEXT, track INTEGER DEFAULT 0, cd_track_number TEXT,
  disc_number TEXT, num_tracks INTEGER, year INTEGER, bitrate INTEGER, samplerate INTEGER, bits_per_sample INTEGER,
  capture_framerate DOUBLE, resolution TEXT, tags TEXT, category TEXT, language TEXT, name TEXT,
  is_music INTEGER DEFAULT 0, is_ringtone INTEGER DEFAULT 0, is_alarm INTEGER DEFAULT 0,
  is_notification INTEGER DEFAULT 0, is_podcast INTEGER DEFAULT 0, is_audiobook INTEGER DEFAULT 0,
  is_recording INTEGER DEFAULT 0, is_drm INTEGER DEFAULT 0, is_pending INTEGER DEFAULT 0, is_trashed INTEGER DEFAULT 0,
  is_favorite INTEGER DEFAULT 0, is_download INTEGER DEFAULT 0, download_uri TEXT, referer_uri TEXT,
  storage_id INTEGER DEFAULT 65537, volume_name TEXT, relative_path TEXT, owner_package_name TEXT,
  generation_added INTEGER DEFAULT 0, generation_modified INTEGER DEFAULT 0, document_id TEXT, instance_id TEXT,
  original_document_id TEXT, xmp BLOB, title_resource_uri TEXT, exposure_time TEXT, f_number TEXT, iso INTEGER,
  scene_capture_type INTEGER, color_standard INTEGER, color_transfer INTEGER, color_range INTEGER,
  group_id INTEGER);
CREATE TABLE thumbnails (_id INTEGER PRIMARY KEY, _data TEXT, image_id INTEGER, video_id INTEGER, kind INTEGER,
  width INTEGER, height INTEGER);
CREATE TABLE playlist_songs (_id INTEGER PRIMARY KEY, playlist_id INTEGER, audio_id INTEGER, play_order INTEGER);
-- Apps bind numbers as text, which equals a computed column only if that is cast to a type.
CREATE VIEW audio AS SELECT *, lower(artist) AS artist_key, lower(album) AS album_key, lower(genre) AS genre_key,
  CAST((SELECT min(_id) FROM files same WHERE same.media_type = 2 AND same.artist = files.artist) AS INTEGER) AS artist_id,
  CAST((SELECT min(_id) FROM files same WHERE same.media_type = 2 AND same.album = files.album) AS INTEGER) AS album_id
  FROM files WHERE media_type = 2;
CREATE VIEW albums AS SELECT album_id AS _id, album_id, album, album_key, artist, artist_id, artist_key,
  min(year) AS minyear, max(year) AS maxyear, count(*) AS numsongs, count(*) AS numsongs_by_artist,
  (SELECT _data FROM thumbnails WHERE _id = 1) AS album_art FROM audio WHERE is_music GROUP BY album_id;
CREATE VIEW album_art AS SELECT _id, album_id, album_art AS _data FROM albums;
CREATE VIEW artists AS SELECT artist_id AS _id, artist, artist_key, count(DISTINCT album_id) AS number_of_albums,
  count(*) AS number_of_tracks FROM audio WHERE is_music GROUP BY artist_id;
CREATE VIEW genres AS SELECT genre_id AS _id, genre AS name FROM audio WHERE genre_id GROUP BY genre_id;
CREATE VIEW genre_members AS SELECT *, _id AS audio_id FROM audio;
-- Where two columns have one name, the first keeps it.
CREATE VIEW playlist_members AS SELECT playlist_songs.*, audio.* FROM playlist_songs JOIN audio ON audio_id = audio._id;
INSERT INTO thumbnails (_data, image_id, video_id, kind, width, height)
  SELECT '/storage/emulated/0/DCIM/.thumbnails/1.jpg', column1, column2, 1, 96, 96
  FROM (VALUES (1, NULL), (2, NULL), (3, NULL), (NULL, 7));
