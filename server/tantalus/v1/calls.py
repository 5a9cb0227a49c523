# Generated from proto/ by scripts/generate.py. Do not edit.
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from google.protobuf.message import Message

from tantalus.v1 import app_pb2
from tantalus.v1 import bought_pb2
from tantalus.v1 import browser_pb2
from tantalus.v1 import diagnosis_pb2
from tantalus.v1 import discovery_pb2
from tantalus.v1 import events_pb2
from tantalus.v1 import everyday_pb2
from tantalus.v1 import extension_pb2
from tantalus.v1 import family_pb2
from tantalus.v1 import lists_pb2
from tantalus.v1 import machines_pb2
from tantalus.v1 import mail_pb2
from tantalus.v1 import market_pb2
from tantalus.v1 import news_pb2
from tantalus.v1 import people_pb2
from tantalus.v1 import presets_pb2
from tantalus.v1 import prices_pb2
from tantalus.v1 import radar_pb2
from tantalus.v1 import secondhand_pb2
from tantalus.v1 import shopper_pb2
from tantalus.v1 import stores_pb2
from tantalus.v1 import system_pb2
from tantalus.v1 import targets_pb2
from tantalus.v1 import upkeep_pb2
from tantalus.v1 import watchers_pb2


class Calls(ABC):
    @abstractmethod
    def _call(self, request: Message) -> Any: ...

    @abstractmethod
    def _stream(self, request: Message) -> Iterator[Any]: ...

    def create_pairing_link(self, request: app_pb2.CreatePairingLinkRequest) -> app_pb2.CreatePairingLinkResponse:
        'Create a link that pairs one device, once, and only while the caller is still an administrator.'
        return self._call(request)

    def get_device(self, request: app_pb2.GetDeviceRequest) -> app_pb2.GetDeviceResponse:
        'Get the calling device, and renew its cookie.'
        return self._call(request)

    def list_devices(self, request: app_pb2.ListDevicesRequest) -> app_pb2.ListDevicesResponse:
        'List the paired devices.'
        return self._call(request)

    def revoke_device(self, request: app_pb2.RevokeDeviceRequest) -> app_pb2.RevokeDeviceResponse:
        'Unpair a device at once. Any device may unpair itself; another needs admin.'
        return self._call(request)

    def subscribe_push(self, request: app_pb2.SubscribePushRequest) -> app_pb2.SubscribePushResponse:
        'Send alerts to the calling device by Web Push, on a channel of its own.'
        return self._call(request)

    def unsubscribe_push(self, request: app_pb2.UnsubscribePushRequest) -> app_pb2.UnsubscribePushResponse:
        'Stop Web Push to the calling device, and drop what was waiting for it.'
        return self._call(request)

    def get_unread(self, request: app_pb2.GetUnreadRequest) -> app_pb2.GetUnreadResponse:
        'Get the alerts that this caller has not read, what can be bought now, and what needs a human.'
        return self._call(request)

    def mark_read(self, request: app_pb2.MarkReadRequest) -> app_pb2.MarkReadResponse:
        'Mark alerts as read for this caller. With write scope they also count as seen by the household.'
        return self._call(request)

    def browse_watchers(self, request: app_pb2.BrowseWatchersRequest) -> app_pb2.BrowseWatchersResponse:
        'Search, sort and filter the watchers of every mode, each with its best offer.'
        return self._call(request)

    def set_watchers_enabled(self, request: app_pb2.SetWatchersEnabledRequest) -> app_pb2.SetWatchersEnabledResponse:
        'Pause or resume several watchers, all or none.'
        return self._call(request)

    def discard_watchers(self, request: app_pb2.DiscardWatchersRequest) -> app_pb2.DiscardWatchersResponse:
        'Delete watchers safely: they stop now, and wait 30 days in the bin before they go for good.'
        return self._call(request)

    def list_discarded(self, request: app_pb2.ListDiscardedRequest) -> app_pb2.ListDiscardedResponse:
        'List the watchers in the bin, the last to be deleted first.'
        return self._call(request)

    def restore_watchers(self, request: app_pb2.RestoreWatchersRequest) -> app_pb2.RestoreWatchersResponse:
        'Bring watchers back from the bin, as they were.'
        return self._call(request)

    def join_watchers(self, request: app_pb2.JoinWatchersRequest) -> app_pb2.JoinWatchersResponse:
        "Move another watcher's shops, history and alerts into this one, and delete the other. This one takes on the limits that only the other has, and runs if either did."
        return self._call(request)

    def get_product(self, request: app_pb2.GetProductRequest) -> app_pb2.GetProductResponse:
        "Compare a watcher's shops: cheapest first, lowest prices, false discounts, and watchers of the same product."
        return self._call(request)

    def get_price_history(self, request: app_pb2.GetPriceHistoryRequest) -> app_pb2.GetPriceHistoryResponse:
        "Get the price and stock of a watcher's shops over time."
        return self._call(request)

    def export_price_history(self, request: app_pb2.ExportPriceHistoryRequest) -> app_pb2.ExportPriceHistoryResponse:
        "Export a watcher's history as CSV, in which no shop's text can act as a formula."
        return self._call(request)

    def record_purchase(self, request: bought_pb2.RecordPurchaseRequest) -> bought_pb2.RecordPurchaseResponse:
        "Record that a watcher's thing was bought, and for how much. Its alerts end, but for a clear drop within the return period. Calling it again corrects that purchase. Another person's wish is bought as a present that they cannot see."
        return self._call(request)

    def undo_purchase(self, request: bought_pb2.UndoPurchaseRequest) -> bought_pb2.UndoPurchaseResponse:
        'Forget the purchase that ended a watcher, and resume it. Resuming alone keeps the purchase in the list.'
        return self._call(request)

    def list_purchases(self, request: bought_pb2.ListPurchasesRequest) -> bought_pb2.ListPurchasesResponse:
        'List what was bought, newest first, with the price paid against the usual one.'
        return self._call(request)

    def snooze_watcher(self, request: bought_pb2.SnoozeWatcherRequest) -> bought_pb2.SnoozeWatcherResponse:
        'Pause a watcher until a date, when it resumes by itself. Resuming it sooner ends the snooze.'
        return self._call(request)

    def resolve_target(self, request: browser_pb2.ResolveTargetRequest) -> browser_pb2.ResolveTargetResponse:
        "Open a blocked page in a window on the daemon's screen, for a person to answer its CAPTCHA or login. Waits up to three minutes for the page to show or the window to be closed, then checks the target again."
        return self._call(request)

    def open_live_page(self, request: browser_pb2.OpenLivePageRequest) -> browser_pb2.OpenLivePageResponse:
        "Open a target's page in the daemon's browser, to be driven from afar. It closes after five minutes without input. A page that is already open for the target is returned as it is."
        return self._call(request)

    def stream_live_page(self, request: browser_pb2.StreamLivePageRequest) -> Iterator[browser_pb2.StreamLivePageResponse]:
        'Stream pictures of a live page: one at once, then one whenever it changes. The stream ends when the page closes.'
        return self._stream(request)

    def send_live_input(self, request: browser_pb2.SendLiveInputRequest) -> browser_pb2.SendLiveInputResponse:
        "Pass a person's taps, scrolls and keys to a live page, in order."
        return self._call(request)

    def close_live_page(self, request: browser_pb2.CloseLivePageRequest) -> browser_pb2.CloseLivePageResponse:
        "Close a live page, lift the shop's block and check the target again."
        return self._call(request)

    def probe_sources(self, request: diagnosis_pb2.ProbeSourcesRequest) -> diagnosis_pb2.ProbeSourcesResponse:
        'Ask each built-in shop, marketplace, aggregator and search engine one light question, and say which answer. It takes up to three minutes. A source that is switched off, or resting after a refusal, is not asked.'
        return self._call(request)

    def report_target(self, request: diagnosis_pb2.ReportTargetRequest) -> diagnosis_pb2.ReportTargetResponse:
        "Fetch a target's page now, and pack it with its reading for a bug report. Nothing is recorded or sent."
        return self._call(request)

    def search_web(self, request: discovery_pb2.SearchWebRequest) -> discovery_pb2.SearchWebResponse:
        'Search the web or the news on all engines that are on, merged. Each engine that fails is named in `errors`.'
        return self._call(request)

    def run_discovery(self, request: discovery_pb2.RunDiscoveryRequest) -> discovery_pb2.RunDiscoveryResponse:
        'Search now for more shops that sell what a watcher wants. The finds become candidates to accept or reject.'
        return self._call(request)

    def list_candidates(self, request: discovery_pb2.ListCandidatesRequest) -> discovery_pb2.ListCandidatesResponse:
        'List the pages that discovery proposed, best first.'
        return self._call(request)

    def accept_candidate(self, request: discovery_pb2.AcceptCandidateRequest) -> discovery_pb2.AcceptCandidateResponse:
        'Follow a proposed page as a target of its watcher.'
        return self._call(request)

    def reject_candidate(self, request: discovery_pb2.RejectCandidateRequest) -> discovery_pb2.RejectCandidateResponse:
        'Reject a proposed page. It is not proposed again.'
        return self._call(request)

    def teach_product(self, request: discovery_pb2.TeachProductRequest) -> discovery_pb2.TeachProductResponse:
        'Say that a title is a watcher\'s product, or is not, or take that back. Its search pages and candidates follow it. "Not this" also pauses its page of that title.'
        return self._call(request)

    def list_events(self, request: events_pb2.ListEventsRequest) -> events_pb2.ListEventsResponse:
        'List what has happened, newest first: restocks, price drops and problems.'
        return self._call(request)

    def get_event(self, request: events_pb2.GetEventRequest) -> events_pb2.GetEventResponse:
        'Get one event with its evidence and the messages that carry it.'
        return self._call(request)

    def stream_events(self, request: events_pb2.StreamEventsRequest) -> Iterator[events_pb2.StreamEventsResponse]:
        'Follow events as they are raised or change status. After a broken connection, call again with the last cursor and nothing is missed.'
        return self._stream(request)

    def mark_events_seen(self, request: events_pb2.MarkEventsSeenRequest) -> events_pb2.MarkEventsSeenResponse:
        'Mark events as seen. With no ids, mark them all and record a visit.'
        return self._call(request)

    def dismiss_event(self, request: events_pb2.DismissEventRequest) -> events_pb2.DismissEventResponse:
        'Dismiss an event. It leaves the news and is not sent if it is still waiting.'
        return self._call(request)

    def notify_event(self, request: events_pb2.NotifyEventRequest) -> events_pb2.NotifyEventResponse:
        'Send an event now on each channel that has not delivered it yet.'
        return self._call(request)

    def list_messages(self, request: events_pb2.ListMessagesRequest) -> events_pb2.ListMessagesResponse:
        'List the outbox, newest first.'
        return self._call(request)

    def resend_message(self, request: events_pb2.ResendMessageRequest) -> events_pb2.ResendMessageResponse:
        'Try again at once to deliver a message that is waiting, held or given up on.'
        return self._call(request)

    def list_worth_buying(self, request: everyday_pb2.ListWorthBuyingRequest) -> everyday_pb2.ListWorthBuyingResponse:
        'What is worth buying now: watched products at a good price or within their limit, and second-hand, store and mail deals. Best first.'
        return self._call(request)

    def judge_price(self, request: everyday_pb2.JudgePriceRequest) -> everyday_pb2.JudgePriceResponse:
        'Is this a good price? Judges a watched product against its usual price over all its shops.'
        return self._call(request)

    def list_happenings(self, request: everyday_pb2.ListHappeningsRequest) -> everyday_pb2.ListHappeningsResponse:
        'The latest alerts, newest first: drops, restocks, finds and shops that cannot be read.'
        return self._call(request)

    def list_watched(self, request: everyday_pb2.ListWatchedRequest) -> everyday_pb2.ListWatchedResponse:
        'List or search all that is watched, best to buy first.'
        return self._call(request)

    def watch_product(self, request: everyday_pb2.WatchProductRequest) -> everyday_pb2.WatchProductResponse:
        'Watch a product page, to be alerted of a restock or a low price.'
        return self._call(request)

    def change_watch(self, request: everyday_pb2.ChangeWatchRequest) -> everyday_pb2.ChangeWatchResponse:
        'Change, pause or resume a watch. Only what is named changes.'
        return self._call(request)

    def note_bought(self, request: everyday_pb2.NoteBoughtRequest) -> everyday_pb2.NoteBoughtResponse:
        'Say that a watched product was bought. Only a drop within its return period still alerts.'
        return self._call(request)

    def find_used(self, request: everyday_pb2.FindUsedRequest) -> everyday_pb2.FindUsedResponse:
        'Search second-hand marketplaces now, best bargain first.'
        return self._call(request)

    def watch_used(self, request: everyday_pb2.WatchUsedRequest) -> everyday_pb2.WatchUsedResponse:
        'Keep searching second-hand marketplaces, and alert of new finds.'
        return self._call(request)

    def find_best_buy(self, request: everyday_pb2.FindBestBuyRequest) -> everyday_pb2.FindBestBuyResponse:
        'Find the best buy on Amazon per kg, litre, piece, wash or GB. It can take minutes. If it returns questions, ask the user and call again with task_id and answers.'
        return self._call(request)

    def is_page_watched(self, request: extension_pb2.IsPageWatchedRequest) -> extension_pb2.IsPageWatchedResponse:
        'Say whether an address is watched, so that the browser sends no other page unasked.'
        return self._call(request)

    def read_visit(self, request: extension_pb2.ReadVisitRequest) -> extension_pb2.ReadVisitResponse:
        'Read a page that a person has open, and record the reading if the page is watched. The page is not kept.'
        return self._call(request)

    def watch_visit(self, request: extension_pb2.WatchVisitRequest) -> extension_pb2.WatchVisitResponse:
        'Watch a page that a person has open, or change its limit. The page gives the first reading, and is not kept.'
        return self._call(request)

    def type_price(self, request: extension_pb2.TypePriceRequest) -> extension_pb2.TypePriceResponse:
        'Record the price that a person sees at the shop.'
        return self._call(request)

    def get_family_status(self, request: family_pb2.GetFamilyStatusRequest) -> family_pb2.GetFamilyStatusResponse:
        'Get whether the family hub answers, which way alerts go, and whether there is a calendar link.'
        return self._call(request)

    def match_purchase(self, request: family_pb2.MatchPurchaseRequest) -> family_pb2.MatchPurchaseResponse:
        'Find the enabled watchers that a purchase may have fulfilled, best first. From 0.8 it is the same product. Below that, ask the user before marking one as bought.'
        return self._call(request)

    def mark_bought(self, request: family_pb2.MarkBoughtRequest) -> family_pb2.MarkBoughtResponse:
        "Mark a watcher's thing as bought: it stops and keeps its history. Enabling it again undoes this."
        return self._call(request)

    def add_wish(self, request: family_pb2.AddWishRequest) -> family_pb2.AddWishResponse:
        'Turn a wish or gift idea into a watcher, from its name and an optional page and budget. An unbought watcher with the same `source_ref`, or without one the same name, is returned unchanged.'
        return self._call(request)

    def list_agenda(self, request: family_pb2.ListAgendaRequest) -> family_pb2.ListAgendaResponse:
        'List the announced release and restock dates of what is watched, by day. It covers at most 400 days and 500 entries.'
        return self._call(request)

    def create_calendar_link(self, request: family_pb2.CreateCalendarLinkRequest) -> family_pb2.CreateCalendarLinkResponse:
        "Make the link to the agenda's iCalendar feed. It is shown once, and the link before it stops working."
        return self._call(request)

    def revoke_calendar_link(self, request: family_pb2.RevokeCalendarLinkRequest) -> family_pb2.RevokeCalendarLinkResponse:
        'End the calendar link, if there is one.'
        return self._call(request)

    def list_lists(self, request: lists_pb2.ListListsRequest) -> lists_pb2.ListListsResponse:
        'List the named lists. A list exists for as long as a watcher is on it.'
        return self._call(request)

    def change_lists(self, request: lists_pb2.ChangeListsRequest) -> lists_pb2.ChangeListsResponse:
        'Put watchers on named lists, or take them off. A new name makes a new list.'
        return self._call(request)

    def rename_list(self, request: lists_pb2.RenameListRequest) -> lists_pb2.RenameListResponse:
        "Rename a list. If the new name is another list's, the two become one."
        return self._call(request)

    def list_wishes(self, request: lists_pb2.ListWishesRequest) -> lists_pb2.ListWishesResponse:
        "List what each person wishes for and, except on the caller's own wishes, who is getting it."
        return self._call(request)

    def set_wish(self, request: lists_pb2.SetWishRequest) -> lists_pb2.SetWishResponse:
        "Put a watcher on the caller's wish list, which the others see, or take it off."
        return self._call(request)

    def claim_wish(self, request: lists_pb2.ClaimWishRequest) -> lists_pb2.ClaimWishResponse:
        'Say "I\'ll get it" of another person\'s wish. The caller gets a copy of its watcher, as a present that the wisher cannot see.'
        return self._call(request)

    def get_machine_status(self, request: machines_pb2.GetMachineStatusRequest) -> machines_pb2.GetMachineStatusResponse:
        "Say whether the feed has a link, and how the broker's connection is doing."
        return self._call(request)

    def create_feed_link(self, request: machines_pb2.CreateFeedLinkRequest) -> machines_pb2.CreateFeedLinkResponse:
        'Make the secret link to the Atom feed of alerts. It is shown only once, and ends the link before it.'
        return self._call(request)

    def revoke_feed_link(self, request: machines_pb2.RevokeFeedLinkRequest) -> machines_pb2.RevokeFeedLinkResponse:
        "End the feed's link."
        return self._call(request)

    def list_mail_deals(self, request: mail_pb2.ListMailDealsRequest) -> mail_pb2.ListMailDealsResponse:
        'List the deals that stores have mailed, those on a wishlist first.'
        return self._call(request)

    def set_mail_deal(self, request: mail_pb2.SetMailDealRequest) -> mail_pb2.SetMailDealResponse:
        'Dismiss a mailed deal, or bring it back.'
        return self._call(request)

    def scan_mail(self, request: mail_pb2.ScanMailRequest) -> mail_pb2.ScanMailResponse:
        "Read the stores' new mail now, and match its deals against the wishlists. The mailbox is not changed."
        return self._call(request)

    def get_noise_report(self, request: mail_pb2.GetNoiseReportRequest) -> mail_pb2.GetNoiseReportResponse:
        'Report who fills the mailbox, from headers only, with the senders worth leaving first. Unsubscribe addresses are text for the user: never open them unasked.'
        return self._call(request)

    def import_mail(self, request: mail_pb2.ImportMailRequest) -> mail_pb2.ImportMailResponse:
        "Read mails that were saved as files. The stores' give deals, and the headers of all feed the noise report."
        return self._call(request)

    def get_mail_status(self, request: mail_pb2.GetMailStatusRequest) -> mail_pb2.GetMailStatusResponse:
        'Get how mail is being read, and from which stores.'
        return self._call(request)

    def test_mail_account(self, request: mail_pb2.TestMailAccountRequest) -> mail_pb2.TestMailAccountResponse:
        'Sign in to the saved IMAP account and open its folder, without reading any mail.'
        return self._call(request)

    def search_marketplace(self, request: market_pb2.SearchMarketplaceRequest) -> market_pb2.SearchMarketplaceResponse:
        "Search second-hand marketplaces and return the first page of listings, unscored. Give `site`, or several `sites`, or neither for those of the household's country. A repeat within 5 minutes comes from a cache."
        return self._call(request)

    def fetch_listing(self, request: market_pb2.FetchListingRequest) -> market_pb2.FetchListingResponse:
        "Read one listing's page. An address outside the configured marketplaces is refused without a request."
        return self._call(request)

    def list_sources(self, request: market_pb2.ListSourcesRequest) -> market_pb2.ListSourcesResponse:
        'List the marketplaces and what each can do. Sends no request.'
        return self._call(request)

    def check_sources(self, request: market_pb2.CheckSourcesRequest) -> market_pb2.CheckSourcesResponse:
        'Say whether each marketplace answers. A probe is one light request to each that is on, reused for 10 minutes.'
        return self._call(request)

    def log_in_to_source(self, request: market_pb2.LogInToSourceRequest) -> market_pb2.LogInToSourceResponse:
        "Open a window on the daemon's screen in which the user logs in to Facebook by hand. Waits up to three minutes. Facebook's terms forbid automated access, so the source must have been turned on first."
        return self._call(request)

    def list_info_items(self, request: news_pb2.ListInfoItemsRequest) -> news_pb2.ListInfoItemsResponse:
        'List the news that information watchers found, newest first, each with its verdict and points.'
        return self._call(request)

    def set_info_item(self, request: news_pb2.SetInfoItemRequest) -> news_pb2.SetInfoItemResponse:
        'Mark a news item as new, seen or dismissed.'
        return self._call(request)

    def list_people(self, request: people_pb2.ListPeopleRequest) -> people_pb2.ListPeopleResponse:
        "List the household's people, and say which of them the caller is."
        return self._call(request)

    def add_person(self, request: people_pb2.AddPersonRequest) -> people_pb2.AddPersonResponse:
        'Add a person to the household.'
        return self._call(request)

    def update_person(self, request: people_pb2.UpdatePersonRequest) -> people_pb2.UpdatePersonResponse:
        "Change a person's name, language or quiet hours. Changing another person's needs admin."
        return self._call(request)

    def remove_person(self, request: people_pb2.RemovePersonRequest) -> people_pb2.RemovePersonResponse:
        'Remove a person with their devices, tokens and channels. Their watchers stay. Ask the user first.'
        return self._call(request)

    def assign_to_person(self, request: people_pb2.AssignToPersonRequest) -> people_pb2.AssignToPersonResponse:
        'Give devices, tokens and channels to a person, or back to the whole house.'
        return self._call(request)

    def follow_watcher(self, request: people_pb2.FollowWatcherRequest) -> people_pb2.FollowWatcherResponse:
        "Get the alerts of another person's watcher too, or stop getting them."
        return self._call(request)

    def set_watcher_owner(self, request: people_pb2.SetWatcherOwnerRequest) -> people_pb2.SetWatcherOwnerResponse:
        "Give a watcher to a person, or to the whole house. Giving away another person's needs admin."
        return self._call(request)

    def set_present(self, request: people_pb2.SetPresentRequest) -> people_pb2.SetPresentResponse:
        'Hide a watcher from the people it is a present for, and from all that the house shares. Naming nobody shows it again.'
        return self._call(request)

    def list_presets(self, request: presets_pb2.ListPresetsRequest) -> presets_pb2.ListPresetsResponse:
        'List the ready-made watchers, and whether each is installed and running.'
        return self._call(request)

    def install_presets(self, request: presets_pb2.InstallPresetsRequest) -> presets_pb2.InstallPresetsResponse:
        'Install ready-made watchers that are not there yet. They arrive paused, unless `start` is set.'
        return self._call(request)

    def get_verdict(self, request: prices_pb2.GetVerdictRequest) -> prices_pb2.GetVerdictResponse:
        "Say whether a watched product's price is good: its cheapest delivered price against the usual and the lowest."
        return self._call(request)

    def get_pricing(self, request: prices_pb2.GetPricingRequest) -> prices_pb2.GetPricingResponse:
        "Get the household's currency, the date of the exchange rates, and the postage set for shops."
        return self._call(request)

    def set_currency(self, request: prices_pb2.SetCurrencyRequest) -> prices_pb2.SetCurrencyResponse:
        'Set the currency in which the household compares prices.'
        return self._call(request)

    def set_postage(self, request: prices_pb2.SetPostageRequest) -> prices_pb2.SetPostageResponse:
        'Say what a shop charges on top of its prices, in place of what was said before. Giving nothing leaves it to its pages.'
        return self._call(request)

    def get_digest(self, request: prices_pb2.GetDigestRequest) -> prices_pb2.GetDigestResponse:
        "Get what a person's next digest holds so far: what fell, what is worth buying and what cannot be seen."
        return self._call(request)

    def set_digest(self, request: prices_pb2.SetDigestRequest) -> prices_pb2.SetDigestResponse:
        'Choose how often and when a person gets the digest. Only what is named changes. Choosing for another person needs admin.'
        return self._call(request)

    def get_radar_status(self, request: radar_pb2.GetRadarStatusRequest) -> radar_pb2.GetRadarStatusResponse:
        'Show whether the stock radar can see, and how much each chain has of what the watchers want.'
        return self._call(request)

    def run_radar(self, request: radar_pb2.RunRadarRequest) -> radar_pb2.RunRadarResponse:
        'Read the stock aggregators now. One cycle serves every watcher, and takes a minute or two.'
        return self._call(request)

    def list_releases(self, request: radar_pb2.ListReleasesRequest) -> radar_pb2.ListReleasesResponse:
        'List the trading-card releases that the watchers follow, by date, with where to buy each.'
        return self._call(request)

    def list_radar_offers(self, request: radar_pb2.ListRadarOffersRequest) -> radar_pb2.ListRadarOffersResponse:
        "List the shops' offers that the radar follows. What can be bought comes first: chains, then the cheapest."
        return self._call(request)

    def set_up_radar(self, request: radar_pb2.SetUpRadarRequest) -> radar_pb2.SetUpRadarResponse:
        'Turn the stock radar on or off for a watcher, or change its rules. What is left out stays as it is.'
        return self._call(request)

    def search_secondhand(self, request: secondhand_pb2.SearchSecondhandRequest) -> secondhand_pb2.SearchSecondhandResponse:
        'Search second-hand marketplaces once, best bargain first. A source that fails is named in `error`, and the others still answer. Nothing is stored.'
        return self._call(request)

    def list_packs(self, request: secondhand_pb2.ListPacksRequest) -> secondhand_pb2.ListPacksResponse:
        'List the packs that score second-hand listings, with their defaults.'
        return self._call(request)

    def list_finds(self, request: secondhand_pb2.ListFindsRequest) -> secondhand_pb2.ListFindsResponse:
        'List the listings that second-hand watchers have found. One that several found is given once.'
        return self._call(request)

    def set_find_status(self, request: secondhand_pb2.SetFindStatusRequest) -> secondhand_pb2.SetFindStatusResponse:
        'Save or dismiss a found listing, or mark it as seen or gone. A dismissed one never alerts again.'
        return self._call(request)

    def teach_watcher(self, request: secondhand_pb2.TeachWatcherRequest) -> secondhand_pb2.TeachWatcherResponse:
        'Tell a watcher that one of its finds is the thing that is wanted, or is not, or take that back. It judges like titles accordingly from then on, and its stored finds at once. It raises no alert.'
        return self._call(request)

    def rescore_watcher(self, request: secondhand_pb2.RescoreWatcherRequest) -> secondhand_pb2.RescoreWatcherResponse:
        "Score a second-hand watcher's listings again, after a change to its settings or pack. It raises no alert."
        return self._call(request)

    def start_shopping(self, request: shopper_pb2.StartShoppingRequest) -> shopper_pb2.StartShoppingResponse:
        'Start looking for the best buy per kg, litre, piece, wash, GB, kg of protein or kg of active ingredient. It searches several phrasings and returns up to two questions. Put them to the user, then call shop_rank.'
        return self._call(request)

    def answer_shopping(self, request: shopper_pb2.AnswerShoppingRequest) -> shopper_pb2.AnswerShoppingResponse:
        'Answer a shopping task\'s question, or change the answer. A question left open counts as "any".'
        return self._call(request)

    def rank_shopping(self, request: shopper_pb2.RankShoppingRequest) -> shopper_pb2.RankShoppingResponse:
        "Check the stock and specs of a shopping task's best products, and rank them. It resumes what was blocked or failed. Recommend only `winner_id`. Unless the state is complete, tell the user the problems."
        return self._call(request)

    def inspect_shopping(self, request: shopper_pb2.InspectShoppingRequest) -> shopper_pb2.InspectShoppingResponse:
        'Show a shopping task with every product that is in the running, or one product, and the source of each number.'
        return self._call(request)

    def follow_shopping(self, request: shopper_pb2.FollowShoppingRequest) -> Iterator[shopper_pb2.FollowShoppingResponse]:
        "Follow a task's progress. The stream ends with the task as it stands once no work is under way."
        return self._stream(request)

    def set_shopping_spec(self, request: shopper_pb2.SetShoppingSpecRequest) -> shopper_pb2.SetShoppingSpecResponse:
        "Correct a product's size or concentration in a shopping task. The ranking follows at once."
        return self._call(request)

    def teach_shopping(self, request: shopper_pb2.TeachShoppingRequest) -> shopper_pb2.TeachShoppingResponse:
        "Say that a shopping task's product is the thing wanted, or is not, or take that back. Like titles follow it. The ranking follows at once; rank again to check the stock of what has moved up."
        return self._call(request)

    def watch_shopping(self, request: shopper_pb2.WatchShoppingRequest) -> shopper_pb2.WatchShoppingResponse:
        "Watch a shopping task's winner, or another of its products, with a limit per unit. A page that is already watched keeps its limit, unless `below` is given."
        return self._call(request)

    def list_shopping(self, request: shopper_pb2.ListShoppingRequest) -> shopper_pb2.ListShoppingResponse:
        'List the open shopping tasks, newest first.'
        return self._call(request)

    def close_shopping(self, request: shopper_pb2.CloseShoppingRequest) -> shopper_pb2.CloseShoppingResponse:
        'Stop a shopping task and forget what it saw. What it handed to a watcher stays.'
        return self._call(request)

    def search_stores(self, request: stores_pb2.SearchStoresRequest) -> stores_pb2.SearchStoresResponse:
        "Find Home Depot stores near a US ZIP code. Their ids go in a catalogue watcher's `config.stores`."
        return self._call(request)

    def list_deals(self, request: stores_pb2.ListDealsRequest) -> stores_pb2.ListDealsResponse:
        'List the deals in watched catalogues, deepest discount first. A clearance is a lead to check, not a promise.'
        return self._call(request)

    def list_catalogue_items(self, request: stores_pb2.ListCatalogueItemsRequest) -> stores_pb2.ListCatalogueItemsResponse:
        'List or search the items of watched catalogues by name, each with its price and stock at every store.'
        return self._call(request)

    def get_catalogue_item(self, request: stores_pb2.GetCatalogueItemRequest) -> stores_pb2.GetCatalogueItemResponse:
        'Get a catalogue item with its history of price, clearance and stock at each store.'
        return self._call(request)

    def list_catalogues(self, request: stores_pb2.ListCataloguesRequest) -> stores_pb2.ListCataloguesResponse:
        'Sum up each catalogue watcher: its health, and for each store its items, deals and walks.'
        return self._call(request)

    def discover_catalogue(self, request: stores_pb2.DiscoverCatalogueRequest) -> stores_pb2.DiscoverCatalogueResponse:
        "Go on with a catalogue's walks now, for some of its brands or stores, to find products and read their prices."
        return self._call(request)

    def snapshot_catalogue(self, request: stores_pb2.SnapshotCatalogueRequest) -> stores_pb2.SnapshotCatalogueResponse:
        'Read known Home Depot items again, a request each: deals first, then the longest unread. Use it before a trip.'
        return self._call(request)

    def notify_catalogue(self, request: stores_pb2.NotifyCatalogueRequest) -> stores_pb2.NotifyCatalogueResponse:
        'Send the catalogue alerts of the last hours that a channel has not had, or all again; or only show them.'
        return self._call(request)

    def prune_catalogue(self, request: stores_pb2.PruneCatalogueRequest) -> stores_pb2.PruneCatalogueResponse:
        'Delete old catalogue history, and items unseen for as long. Make a dry run and ask the user first.'
        return self._call(request)

    def get_overview(self, request: system_pb2.GetOverviewRequest) -> system_pb2.GetOverviewResponse:
        'Start here: what is new, what can be bought now, and what needs a human.'
        return self._call(request)

    def get_status(self, request: system_pb2.GetStatusRequest) -> system_pb2.GetStatusResponse:
        "Get the daemon's version, counts, scheduler and channels."
        return self._call(request)

    def get_scheduler_status(self, request: system_pb2.GetSchedulerStatusRequest) -> system_pb2.GetSchedulerStatusResponse:
        "Show the scheduler's work, and each host that is overdue or cooling down."
        return self._call(request)

    def list_runs(self, request: system_pb2.ListRunsRequest) -> system_pb2.ListRunsResponse:
        'List the latest checks and sweeps, newest first.'
        return self._call(request)

    def get_notify_status(self, request: system_pb2.GetNotifyStatusRequest) -> system_pb2.GetNotifyStatusResponse:
        'Show the channels, every setting, which secrets are set, and the latest messages.'
        return self._call(request)

    def test_channel(self, request: system_pb2.TestChannelRequest) -> system_pb2.TestChannelResponse:
        'Send a test message on one channel, even one that is switched off.'
        return self._call(request)

    def set_channel(self, request: system_pb2.SetChannelRequest) -> system_pb2.SetChannelResponse:
        'Add a channel for any Apprise URL, or replace or remove one. The URL is a secret and is never shown again.'
        return self._call(request)

    def move_messages(self, request: system_pb2.MoveMessagesRequest) -> system_pb2.MoveMessagesResponse:
        "Give a channel's undelivered alerts to another. None is sent there twice, and no present to whom it is hidden from."
        return self._call(request)

    def discard_messages(self, request: system_pb2.DiscardMessagesRequest) -> system_pb2.DiscardMessagesResponse:
        'Stop trying to deliver what waits for a channel. The alerts stay in the history.'
        return self._call(request)

    def find_telegram_chat(self, request: system_pb2.FindTelegramChatRequest) -> system_pb2.FindTelegramChatResponse:
        'Find the id of the chat that last wrote to the Telegram bot. Set TELEGRAM_TOKEN and message the bot first.'
        return self._call(request)

    def set_settings(self, request: system_pb2.SetSettingsRequest) -> system_pb2.SetSettingsResponse:
        'Change settings, all or none. Those of channels and outside endpoints need an admin token.'
        return self._call(request)

    def set_secret(self, request: system_pb2.SetSecretRequest) -> system_pb2.SetSecretResponse:
        'Store or remove a secret. It is never shown again.'
        return self._call(request)

    def create_token(self, request: system_pb2.CreateTokenRequest) -> system_pb2.CreateTokenResponse:
        'Create an access token. Its value is in this reply only.'
        return self._call(request)

    def list_tokens(self, request: system_pb2.ListTokensRequest) -> system_pb2.ListTokensResponse:
        'List the access tokens, without their values.'
        return self._call(request)

    def set_token_scope(self, request: system_pb2.SetTokenScopeRequest) -> system_pb2.SetTokenScopeResponse:
        'Change what a token or a paired device may do, at once.'
        return self._call(request)

    def revoke_token(self, request: system_pb2.RevokeTokenRequest) -> system_pb2.RevokeTokenResponse:
        'Revoke a token at once. Its open streams end by their next heartbeat.'
        return self._call(request)

    def add_target(self, request: targets_pb2.AddTargetRequest) -> targets_pb2.AddTargetResponse:
        "Add a shop's page to a watcher, and check it now. A page that the watcher already follows is returned with the given fields updated. Another variant is another target. Without one, a new page follows the size or colour of the watcher's other pages, if it has that."
        return self._call(request)

    def list_targets(self, request: targets_pb2.ListTargetsRequest) -> targets_pb2.ListTargetsResponse:
        'List watched pages with their last price and stock, oldest first.'
        return self._call(request)

    def get_target(self, request: targets_pb2.GetTargetRequest) -> targets_pb2.GetTargetResponse:
        'Get a watched page with its price history, evidence and events.'
        return self._call(request)

    def update_target(self, request: targets_pb2.UpdateTargetRequest) -> targets_pb2.UpdateTargetResponse:
        "Change a watched page's limits or settings, or pause it. Fields left out stay as they are."
        return self._call(request)

    def delete_target(self, request: targets_pb2.DeleteTargetRequest) -> targets_pb2.DeleteTargetResponse:
        'Delete a watched page with its history. Ask the user first.'
        return self._call(request)

    def check_target(self, request: targets_pb2.CheckTargetRequest) -> targets_pb2.CheckTargetResponse:
        "Fetch a watched page anew and apply the rules. Only a block or the shop's Retry-After holds it."
        return self._call(request)

    def inspect_url(self, request: targets_pb2.InspectUrlRequest) -> targets_pb2.InspectUrlResponse:
        'Read the price and stock of any page once, with evidence, without watching it.'
        return self._call(request)

    def list_page_candidates(self, request: targets_pb2.ListPageCandidatesRequest) -> targets_pb2.ListPageCandidatesResponse:
        'Fetch a watched page and list every price and stock text on it, to find the right one when a reading is wrong.'
        return self._call(request)

    def correct_target(self, request: targets_pb2.CorrectTargetRequest) -> targets_pb2.CorrectTargetResponse:
        "Say where a shop's price or stock really is, and check the target again. It holds for all of that shop's pages. Their next readings are new baselines. A locator that finds nothing on this target's page is refused."
        return self._call(request)

    def confirm_target(self, request: targets_pb2.ConfirmTargetRequest) -> targets_pb2.ConfirmTargetResponse:
        "Say that a page's last reading, which was a guess, is right. Only when the user has checked it on the page. The shop's later readings are then sure."
        return self._call(request)

    def move_in(self, request: upkeep_pb2.MoveInRequest) -> upkeep_pb2.MoveInResponse:
        'Take over an export, a changedetection.io backup, or a list or CSV of links: all or nothing, and with no alert. A file that holds channels needs an admin token.'
        return self._call(request)

    def create_backup(self, request: upkeep_pb2.CreateBackupRequest) -> upkeep_pb2.CreateBackupResponse:
        "Copy the store into the daemon's backups folder, while it runs."
        return self._call(request)

    def list_backups(self, request: upkeep_pb2.ListBackupsRequest) -> upkeep_pb2.ListBackupsResponse:
        "List the files in the daemon's backups folder, newest first."
        return self._call(request)

    def watch_url(self, request: watchers_pb2.WatchUrlRequest) -> watchers_pb2.WatchUrlResponse:
        'Start watching a product page in one step, with an optional price limit. Creates a watcher named after the product. A page that is already watched is returned, with the new limit.'
        return self._call(request)

    def list_watchers(self, request: watchers_pb2.ListWatchersRequest) -> watchers_pb2.ListWatchersResponse:
        'List the watchers, oldest first.'
        return self._call(request)

    def get_watcher(self, request: watchers_pb2.GetWatcherRequest) -> watchers_pb2.GetWatcherResponse:
        'Get a watcher with its targets and latest events.'
        return self._call(request)

    def create_watcher(self, request: watchers_pb2.CreateWatcherRequest) -> watchers_pb2.CreateWatcherResponse:
        'Create a watcher: one thing that is wanted, at any number of shops.'
        return self._call(request)

    def update_watcher(self, request: watchers_pb2.UpdateWatcherRequest) -> watchers_pb2.UpdateWatcherResponse:
        'Change, pause or resume a watcher. Fields left out stay as they are; a config replaces the whole config.'
        return self._call(request)

    def patch_watcher(self, request: watchers_pb2.PatchWatcherRequest) -> watchers_pb2.PatchWatcherResponse:
        'Change only what is given, inside the config too, and keep the rest. Prefer it to watcher_update. A list replaces the old list. To return a config key to its default, name it in `clear`.'
        return self._call(request)

    def delete_watcher(self, request: watchers_pb2.DeleteWatcherRequest) -> watchers_pb2.DeleteWatcherResponse:
        'Delete a watcher for good, with its targets, history and events. Ask the user first. watcher_discard can be undone.'
        return self._call(request)

    def run_watcher(self, request: watchers_pb2.RunWatcherRequest) -> watchers_pb2.RunWatcherResponse:
        'Run a watcher now: check each of its targets that is not paused, or sweep its sources.'
        return self._call(request)

    def export_config(self, request: watchers_pb2.ExportConfigRequest) -> watchers_pb2.ExportConfigResponse:
        'Export all that the household has set up as one document, without history or secrets.'
        return self._call(request)

    def import_config(self, request: watchers_pb2.ImportConfigRequest) -> watchers_pb2.ImportConfigResponse:
        'Import watchers from an export, all or nothing. A watcher with a known name is updated and gains the new addresses. Nothing is deleted.'
        return self._call(request)
