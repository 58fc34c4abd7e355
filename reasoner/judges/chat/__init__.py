"""The chat judge: behind a server, or through the files of a batch."""

from groundgraph.reasoner.judges.chat.batch import RequestFile, ResultFiles
from groundgraph.reasoner.judges.chat.judge import ChatJudge

__all__ = ["ChatJudge", "RequestFile", "ResultFiles"]
