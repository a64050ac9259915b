-- One calendar, with two events in the week in which the phone's clock starts. A recurring event has one instance.
CREATE TABLE calendars (_id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, account_name TEXT, account_type TEXT,
  calendar_displayName TEXT, calendar_color INTEGER, calendar_color_index TEXT, calendar_access_level INTEGER,
  visible INTEGER DEFAULT 1, sync_events INTEGER DEFAULT 1, calendar_location TEXT, calendar_timezone TEXT,
  ownerAccount TEXT, isPrimary INTEGER DEFAULT 1, canOrganizerRespond INTEGER DEFAULT 1,
  canModifyTimeZone INTEGER DEFAULT 1, canPartiallyUpdate INTEGER DEFAULT 0, maxReminders INTEGER DEFAULT 5,
  allowedReminders TEXT DEFAULT '0,1', allowedAvailability TEXT DEFAULT '0,1',
  allowedAttendeeTypes TEXT DEFAULT '0,1,2', deleted INTEGER DEFAULT 0, dirty INTEGER DEFAULT 0, _sync_id TEXT,
  mutators TEXT, cal_sync1 TEXT, cal_sync2 TEXT, cal_sync3 TEXT, cal_sync4 TEXT, cal_sync5 TEXT, cal_sync6 TEXT,
  cal_sync7 TEXT, cal_sync8 TEXT, cal_sync9 TEXT, cal_sync10 TEXT);
CREATE TABLE entries (_id INTEGER PRIMARY KEY AUTOINCREMENT, calendar_id INTEGER, title TEXT, description TEXT,
  eventLocation TEXT, eventColor INTEGER, eventColor_index TEXT, eventStatus INTEGER,
  selfAttendeeStatus INTEGER DEFAULT 0, dtstart INTEGER, dtend INTEGER, duration TEXT, eventTimezone TEXT,
  eventEndTimezone TEXT, allDay INTEGER DEFAULT 0, accessLevel INTEGER DEFAULT 0, availability INTEGER DEFAULT 0,
  hasAlarm INTEGER DEFAULT 0, hasExtendedProperties INTEGER DEFAULT 0, hasAttendeeData INTEGER DEFAULT 0, rrule TEXT,
  rdate TEXT, exrule TEXT, exdate TEXT, original_id INTEGER, original_sync_id TEXT, originalInstanceTime INTEGER,
  originalAllDay INTEGER, lastDate INTEGER, guestsCanModify INTEGER DEFAULT 0, guestsCanInviteOthers INTEGER DEFAULT 1,
  guestsCanSeeGuests INTEGER DEFAULT 1, organizer TEXT, isOrganizer INTEGER, deleted INTEGER DEFAULT 0,
  dirty INTEGER DEFAULT 0, lastSynced INTEGER DEFAULT 0, _sync_id TEXT, sync_data1 TEXT, sync_data2 TEXT,
  sync_data3 TEXT, sync_data4 TEXT, sync_data5 TEXT, sync_data6 TEXT, sync_data7 TEXT, sync_data8 TEXT, sync_data9 TEXT,
  sync_data10 TEXT, canInviteOthers INTEGER, customAppPackage TEXT, customAppUri TEXT, uid2445 TEXT);
CREATE TABLE reminders (_id INTEGER PRIMARY KEY, event_id INTEGER, minutes INTEGER, method INTEGER DEFAULT 0);
CREATE TABLE attendees (_id INTEGER PRIMARY KEY, event_id INTEGER, attendeeName TEXT, attendeeEmail TEXT,
  attendeeStatus INTEGER, attendeeRelationship INTEGER, attendeeType INTEGER, attendeeIdentity TEXT,
  attendeeIdNamespace TEXT);
-- Where two columns have one name, the first keeps it.
CREATE VIEW events AS SELECT entries.*, ifnull(eventColor, calendar_color) AS displayColor, calendars.*
  FROM entries JOIN calendars ON calendar_id = calendars._id;
CREATE VIEW event_reminders AS SELECT reminders.*, events.* FROM reminders JOIN events ON event_id = events._id;
CREATE VIEW event_attendees AS SELECT attendees.*, events.* FROM attendees JOIN events ON event_id = events._id;
CREATE VIEW spans AS SELECT *, _id AS event_id, dtstart AS "begin", CAST(ifnull(dtend, dtstart) AS INTEGER) AS "end"
  FROM events;
-- Days are Julian days, and 2440588 is the first of 1970.
CREATE VIEW instances AS SELECT *, CAST("begin" / 86400000 + 2440588 AS INTEGER) AS startDay,
  "begin" / 60000 % 1440 AS startMinute,
  CAST(max("begin", "end" - 1) / 86400000 + 2440588 AS INTEGER) AS endDay, "end" / 60000 % 1440 AS endMinute FROM spans;
INSERT INTO calendars (name, account_name, account_type, calendar_displayName, calendar_color, calendar_access_level,
  calendar_timezone, ownerAccount) VALUES ('Calendar One', 'Phone', 'LOCAL', 'Calendar One', -14575885, 700, 'UTC', 'Phone');
INSERT INTO entries (calendar_id, title, description, eventLocation, dtstart, dtend, allDay, eventTimezone) VALUES
  (1, 'Event One', 'The first event', 'Room One', 1718200800000, 1718204400000, 0, 'UTC'),
  (1, 'Event Two', '', '', 1718323200000, 1718409600000, 1, 'UTC');
