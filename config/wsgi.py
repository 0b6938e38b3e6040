import os

from django.core.wsgi import get_wsgi_application

from config.database.lock import mark_in_use

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
mark_in_use()  # `restore` refuses while any worker lives
application = get_wsgi_application()
