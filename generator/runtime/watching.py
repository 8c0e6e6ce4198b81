"""What the gate tells the store of a conversation: when the user speaks, and which calls are its own."""

import json
from pathlib import Path

from ..contract.vocabulary import FEEDBACK_MARK, RUNTIME_TOOLS
from ..reading.calls.tools import kind_of
from .records import StoredConversation, new_mark
from .store import Store, store_path, transaction

# Seconds that a tool call may wait for the store.
PATIENCE = 2
# Hosts pass these to the prompt hook, though the user did not speak.
_NOTICES = (FEEDBACK_MARK, "<task-notification>")


def note_prompt(session: str, turn: str, prompt: str, cwd: str) -> None:
    """A message ends the hold of whatever is stored, until the model takes that work up again."""
    is_notice = prompt.lstrip().startswith(_NOTICES)
    if store_path().exists():
        with transaction() as store:
            store.withdraw_calls(session)
            if conversation := store.conversation(session):
                if not is_notice:
                    conversation.begin_request()
                conversation.turn, conversation.watched = turn, True
                store.save_conversation(conversation)
    # Apart and afterwards, so that no fault in reading words can leave an old lock in force.
    if not is_notice:
        from .subjects import installed_names, subjects_in

        if subjects := subjects_in(prompt, installed_names(Path(cwd))):
            with transaction() as store:
                conversation = store.conversation(session) or StoredConversation(
                    session, turn=turn, watched=True
                )
                conversation.subjects = subjects
                store.save_conversation(conversation)


def note_subagent(session: str, parent: str) -> None:
    if store_path().exists():
        with transaction() as store:
            if known := conversation_at(store, parent, ""):
                store.save_conversation(StoredConversation(session, parent=known.id))


def note_call(session: str, turn: str, tool: str, arguments: str) -> None:
    """A call of the runtime's own tools, or of the host's question tool."""
    if own := next(filter(tool.endswith, RUNTIME_TOOLS), None):
        with transaction(patience=PATIENCE) as store:
            conversation = conversation_at(store, session, turn) or StoredConversation(session, turn=turn)
            conversation.watched = True
            store.save_conversation(conversation)
            store.announce(own, json.loads(arguments), conversation.id)
    elif kind_of(tool) == "question" and store_path().exists():
        with transaction(patience=PATIENCE) as store:
            if known := conversation_at(store, session, turn):
                known.user_input = new_mark()
                store.save_conversation(known)


def conversation_at(store: Store, session: str, turn: str) -> StoredConversation | None:
    """A new turn is a new request, also where the host did not run the prompt hook."""
    conversation = store.conversation(session)
    if conversation and conversation.parent:
        return store.conversation(conversation.parent)
    if conversation and turn:
        if conversation.turn not in ("", turn):
            conversation.begin_request()
        conversation.turn = turn
    return conversation
